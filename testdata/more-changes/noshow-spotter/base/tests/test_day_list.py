from unittest import TestCase, mock

from clinic_tools import DayList


class DayListTest(TestCase):
    def test_an_empty_diary(self):
        pms = mock.Mock(**{'fetch.return_value': []})
        self.assertEqual(DayList(pms).forward('2027-03-09'), '[]')
