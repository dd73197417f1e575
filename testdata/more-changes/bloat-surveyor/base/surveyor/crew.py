from crewai import Agent, Crew, Process, Task
from crewai.project import CrewBase, agent, crew, task

from surveyor.tools import DeadRows, EndSession, OldTransactions, VacuumTable


@CrewBase
class BloatCrew:
    agents_config = 'config/agents.yaml'
    tasks_config = 'config/tasks.yaml'

    @agent
    def surveyor(self) -> Agent:
        return Agent(config=self.agents_config['surveyor'], tools=[DeadRows(), OldTransactions()])

    @agent
    def mechanic(self) -> Agent:
        return Agent(config=self.agents_config['mechanic'], tools=[VacuumTable(), EndSession()])

    @task
    def survey(self) -> Task:
        return Task(config=self.tasks_config['survey'])

    @task
    def repair(self) -> Task:
        return Task(config=self.tasks_config['repair'])

    @crew
    def crew(self) -> Crew:
        return Crew(agents=self.agents, tasks=self.tasks, process=Process.sequential, cache=False)
