from net.storage import paths
from net.storage.tickets import Pin, Ticket


def test_a_ticket_is_found_whichever_kind_of_space_its_name_has():
    first = Ticket.take("table", "Zoé !")
    first.release(keep=True)
    again = Ticket.take("table", "Zoé\u00a0!")
    again.release(keep=False)
    assert again.token == first.token


def pinned():
    ticket = Ticket.take("table", "Zoé")
    ticket.keep_pin(pin := Pin("table", "01" * 32, "ab" * 32))
    ticket.release(keep=True)
    (path,) = (paths.data_dir() / "tickets").iterdir()
    return pin, path


def test_a_line_that_was_left_unfinished_costs_neither_the_pin_nor_the_next_line():
    pin, path = pinned()
    path.write_bytes(path.read_bytes() + b'{"pin": {"tab')
    ticket = Ticket.take("table", "Zoé")
    ticket.add_name("Zo")
    ticket.release(keep=True)
    again = Ticket.take("table", "Zo")
    again.release(keep=False)
    assert ticket.pin == again.pin == pin


def test_a_ticket_whose_pin_is_damaged_is_not_taken_for_a_plain_one():
    _, path = pinned()
    path.write_text(path.read_text().replace("fingerprint", "fingerpaint"))
    assert not Ticket.exists("table", "Zoé")
