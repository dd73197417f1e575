from strands import tool


class LeaverDesk:
    def __init__(self, hris, letters_dir):
        self.hris = hris
        self.letters_dir = letters_dir.resolve()

    @tool
    def read_record(self, employee: int) -> str:
        """Return the contract, salary, unused leave and resignation letter. Call this first.

        Args:
            employee: Staff number
        """
        return self.hris.call('GET', f'/employees/{employee}')

    @tool
    def file_letter(self, filename: str, text: str) -> str:
        """Save a leaving letter or a reference in the personnel folder.

        Args:
            filename: For example 2087-leaving.md
            text: The whole letter, in Markdown
        """
        target = (self.letters_dir / filename).resolve()
        if not target.is_relative_to(self.letters_dir):
            raise ValueError(f'{filename} is outside the letters folder')
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text)
        return f'Saved {target.name}'

    @tool
    def submit_final_pay(self, employee: int, gross_cents: int) -> str:
        """Send the last salary and holiday payout to payroll, which transfers it the next day.

        Args:
            employee: Staff number
            gross_cents: Total before tax
        """
        return self.hris.call('POST', '/payroll/payments', {'employee': employee, 'gross': gross_cents})

    def tools(self):
        return [self.read_record, self.file_letter, self.submit_final_pay]
