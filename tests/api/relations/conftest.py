import pytest

from tests.api.relations.linked_graph import fill


@pytest.fixture
def linked_graph(graph_holding):
    return graph_holding("linked", fill)
