import socket


def test_help_lists_the_commands_and_imports_nothing_heavy(run_graphapi):
    ran = run_graphapi("--help", env={"PYTHONPROFILEIMPORTTIME": 1})
    assert all(command in ran.stdout for command in ("serve", "load", "query", "schema", "db"))
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"neo4j", "strawberry", "pydantic", "loaders", "uvicorn", "httpx"}


def test_a_bad_setting_is_named(run_graphapi):
    ran = run_graphapi("query", "{ __typename }", env={"GRAPHAPI_MAX_COST": "plenty"})
    assert ran.returncode == 1
    assert ran.stderr.startswith("Error: GRAPHAPI_MAX_COST")


def test_a_port_in_use_is_named(run_graphapi):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = run_graphapi("serve", "--port", port)
    assert ran.returncode == 1
    assert ran.stderr.startswith(f"Error: Cannot listen on 127.0.0.1, port {port}")
