from net.storage.tickets import Ticket


def test_a_ticket_is_found_whichever_kind_of_space_its_name_has():
    first = Ticket.take("table", "Zoé !")
    first.release(keep=True)
    again = Ticket.take("table", "Zoé\u00a0!")
    again.release(keep=False)
    assert again.token == first.token
