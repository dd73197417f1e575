import json

from smolagents import Tool


def manager_agrees(question):
    return input(question + ' (y/n) ').strip().lower() == 'y'


class ClinicTool(Tool):
    output_type = 'string'

    def __init__(self, pms):
        super().__init__()
        self.pms = pms


class DayList(ClinicTool):
    name = 'day_list'
    description = 'Lists the appointments booked on a date, with the note each patient left. Use it first.'
    inputs = {'day': {'type': 'string', 'description': 'The date, as YYYY-MM-DD'}}

    def forward(self, day):
        return json.dumps(self.pms.fetch('/appointments', day=day))


class TextPatient(ClinicTool):
    name = 'text_patient'
    description = 'Sends an SMS reminder to the person booked on an appointment that looks at risk.'
    inputs = {
        'appointment': {'type': 'integer', 'description': 'Appointment number from the day list'},
        'message': {'type': 'string', 'description': 'Up to 160 characters, with no clinical detail'},
    }

    def forward(self, appointment, message):
        if not manager_agrees('Text appointment %d: %r?' % (appointment, message)):
            raise PermissionError('The practice manager said no.')
        return json.dumps(self.pms.submit('/sms/send', appointment=appointment, message=message))
