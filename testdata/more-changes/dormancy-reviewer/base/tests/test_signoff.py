from unittest import TestCase, mock

from dormancy.signoff import officer_agrees


class SignoffTest(TestCase):
    def test_a_bare_return_is_a_refusal(self):
        with mock.patch("builtins.input", return_value=""):
            self.assertFalse(officer_agrees("pay_out_balance", "{}"))
