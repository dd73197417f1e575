from smolagents import CodeAgent

from clinic_tools import ClinicTool


class AttendanceStats(ClinicTool):
    name = 'attendance_stats'
    description = 'Answers a statistical question about recent missed visits, by weekday, hour or lead time.'
    inputs = {'question': {'type': 'string', 'description': 'What to work out, in one sentence'}}

    def __init__(self, pms, model, options):
        super().__init__(pms)
        self.model = model
        self.options = options

    def forward(self, question):
        visits = self.pms.fetch('/attendance', weeks=8, fields='weekday,hour,lead_days,attended')
        with CodeAgent(
            tools=[],
            model=self.model,
            executor_type='docker',
            max_steps=self.options['max_steps'],
        ) as analyst:
            result = analyst.run(question, additional_args={'visits': visits}, return_full_result=True)
        if result.state != 'success':
            raise RuntimeError('The analysis ran out of steps.')
        return str(result.output)
