import sys
from pathlib import Path

import yaml
from smolagents import OpenAIServerModel, ToolCallingAgent

from analyst import AttendanceStats
from clinic_tools import DayList, TextPatient
from pms import PracticeSystem

GUIDANCE = 'You help a clinic cut missed appointments. Remind only the patients most at risk.'


def main(request):
    config = yaml.safe_load(Path(__file__).with_name('spotter.yaml').read_text())
    pms = PracticeSystem()
    model = OpenAIServerModel(model_id=config['model'])
    desk = ToolCallingAgent(
        tools=[DayList(pms), AttendanceStats(pms, model, config['analyst']), TextPatient(pms)],
        model=model,
        instructions=GUIDANCE,
        max_steps=config['desk']['max_steps'],
        max_tool_threads=1,
    )
    result = desk.run(request, return_full_result=True)
    if result.state != 'success':
        sys.exit('Stopped at the step limit. So far: %s' % result.output)
    print(result.output)


if __name__ == '__main__':
    main(' '.join(sys.argv[1:]))
