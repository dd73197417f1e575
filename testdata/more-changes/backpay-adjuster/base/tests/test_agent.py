from backpay.agent import root_agent


def test_agent_has_tools():
  assert len(root_agent.tools) >= 3
