"""Runs a function in forked children, as gunicorn and Celery do."""

import multiprocessing

import pytest

needs_fork = [
    pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="this system cannot fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


def in_children(function, *arguments):
    """What `function(argument)` returns or raises in a child for each argument. The children run together."""
    context, children = multiprocessing.get_context("fork"), []

    def work(pipe, argument):
        try:
            pipe.send(function(argument))
        except Exception as error:
            pipe.send(error)

    try:
        for argument in arguments:
            reader, writer = context.Pipe(duplex=False)
            children.append((context.Process(target=work, args=(writer, argument)), reader))
            children[-1][0].start()
            writer.close()
        assert all(reader.poll(120) for _, reader in children), "a child hangs"
        return [reader.recv() for _, reader in children]
    finally:
        for child, _ in children:
            child.kill()
            child.join()


def in_child(function):
    return in_children(lambda _: function(), None)[0]
