"""The scenarios' notation does not say what an Action card stands for."""

from dataclasses import replace


def with_actions(rules, actions):
    """The same rules, with these Actions on their first Action cards."""
    left = iter(actions)

    def filled(laid):
        return laid._replace(action=next(left, laid.action)) if laid.action else laid

    return tuple(replace(rule, laid=tuple(map(filled, rule.laid))) for rule in rules)
