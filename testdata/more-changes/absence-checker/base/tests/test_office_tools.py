import unittest
from unittest.mock import patch

from attendance.office_tools import missing_pupils


class MissingPupils(unittest.TestCase):
    @patch('attendance.office_tools.call_mis', return_value='[]')
    def test_group_is_passed_on(self, mis):
        missing_pupils.invoke({'group': '8B'})
        self.assertEqual(mis.call_args.kwargs['params'], {'group': '8B'})
