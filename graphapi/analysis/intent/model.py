from graphapi.model import EditIntent


def intent_of(c, moved):
    return EditIntent.SUBSTANCE
