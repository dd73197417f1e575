from crewai import Agent, Crew, Process, Task
from crewai.project import CrewBase, agent, crew, task

from bidding.tools import DownloadTender, MailMemo, SaveMemo


@CrewBase
class BidCrew:
    agents_config = "config/agents.yaml"
    tasks_config = "config/tasks.yaml"

    @agent
    def reader(self) -> Agent:
        return Agent(config=self.agents_config["reader"], tools=[DownloadTender()])

    @agent
    def writer(self) -> Agent:
        return Agent(config=self.agents_config["writer"], tools=[SaveMemo(), MailMemo()])

    @task
    def read_tender(self) -> Task:
        return Task(config=self.tasks_config["read_tender"])

    @task
    def advise(self) -> Task:
        return Task(config=self.tasks_config["advise"])

    @crew
    def crew(self) -> Crew:
        return Crew(agents=self.agents, tasks=self.tasks, process=Process.sequential)
