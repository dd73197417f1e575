from heir_tracer.enquiries import ENQUIRIES


def test_names_are_unique():
    names = [enquiry.name for enquiry in ENQUIRIES]
    assert len(names) == len(set(names))
