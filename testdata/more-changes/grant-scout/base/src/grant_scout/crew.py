from crewai import Agent, Crew, Process, Task
from crewai.project import CrewBase, agent, crew, task

from grant_scout.tools.directory import search_grants
from grant_scout.tools.mail import MailTool


@CrewBase
class GrantScout:
    agents_config = "config/agents.yaml"
    tasks_config = "config/tasks.yaml"

    @agent
    def researcher(self) -> Agent:
        return Agent(config=self.agents_config["researcher"], tools=[search_grants])

    @agent
    def secretary(self) -> Agent:
        return Agent(config=self.agents_config["secretary"], tools=[MailTool()])

    @task
    def research(self) -> Task:
        return Task(config=self.tasks_config["research"])

    @task
    def announce(self) -> Task:
        return Task(config=self.tasks_config["announce"])

    @crew
    def crew(self) -> Crew:
        return Crew(agents=self.agents, tasks=self.tasks, process=Process.sequential)
