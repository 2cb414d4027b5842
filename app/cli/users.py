"""`factdesk users`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from app.cli.site import open_database

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from factdesk.store.users import User

ROLE = click.Choice(["annotator", "admin"], case_sensitive=False)

name_argument = click.argument("name")
role_option = click.option("--role", type=ROLE, default="annotator", show_default=True)


@click.group()
def users() -> None:
    """Manage annotators and admins. The server need not run."""


@users.command("list")
def list_() -> None:
    """Print each user's name, role, state and tokens, separated by tabs."""
    from factdesk.accounts import all_users
    from factdesk.store.users import tokens_of

    with open_database() as database, database.read() as session:
        for user in all_users(session):
            tokens = ", ".join(token.name for token in tokens_of(session, user))
            click.echo(f"{user.name}\t{user.role}\t{user.state}\t{tokens}")


@users.command()
@name_argument
@role_option
def add(name: str, role: str) -> None:
    """Add a user, with a password that is asked for or piped in."""
    from factdesk.accounts import add_user, set_password
    from factdesk.store.users import Role

    password = _ask_password()
    with open_database() as database, database.write() as session:
        set_password(session, add_user(session, name, Role(role), by=None), password, by=None)
    click.echo(f"Added the {role} {name}.", err=True)


@users.command()
@name_argument
@click.option("--role", type=ROLE, help="[default: annotator, for a new user]")
@click.option("--site", default="http://127.0.0.1:8000", show_default=True, help="Its address.")
def invite(name: str, role: str | None, site: str) -> None:
    """Print a link at which a new or forgetful user chooses a password."""
    from factdesk import accounts
    from factdesk.store.users import Role

    with open_database() as database, database.write() as session:
        user = accounts.find_user(session, name)
        if user is None:
            user = accounts.add_user(session, name, Role(role or Role.ANNOTATOR), by=None)
        elif role:
            accounts.set_role(session, user, Role(role), by=None)
        secret = accounts.invite(session, user, by=None)
    click.echo(accounts.invitation_link(site, secret))


@users.command()
@name_argument
def password(name: str) -> None:
    """Set a password, and end the user's sign-ins."""
    from factdesk.accounts import set_password

    chosen = _ask_password()
    with _changing(name) as (session, user):
        set_password(session, user, chosen, by=None)


@users.command()
@name_argument
@click.argument("role", type=ROLE)
def role(name: str, role: str) -> None:
    """Give a user another role."""
    from factdesk.accounts import set_role
    from factdesk.store.users import Role

    with _changing(name) as (session, user):
        set_role(session, user, Role(role), by=None)


@users.command()
@name_argument
def deactivate(name: str) -> None:
    """End a user's sign-ins and tokens, and allow no new ones."""
    from factdesk import accounts

    with _changing(name) as (session, user):
        accounts.deactivate(session, user, by=None)


@users.command()
@name_argument
def reactivate(name: str) -> None:
    """Let a deactivated user sign in again."""
    from factdesk import accounts

    with _changing(name) as (session, user):
        accounts.reactivate(session, user, by=None)


@users.command()
@name_argument
@click.argument("token_name")
@click.option("--revoke", is_flag=True, help="Revoke the token of that name.")
def token(name: str, token_name: str, *, revoke: bool) -> None:
    """Print a new API token for a user."""
    from factdesk.accounts import create_token, revoke_token

    with _changing(name) as (session, user):
        if revoke:
            revoke_token(session, user, token_name, by=None)
            return
        secret = create_token(session, user, token_name, by=None)
    click.echo(secret)


@contextmanager
def _changing(name: str) -> Iterator[tuple[Session, User]]:
    from factdesk.accounts import named_user

    with open_database() as database, database.write() as session:
        yield session, named_user(session, name)


def _ask_password() -> str:
    """A password is never an argument, which other users of the machine could see."""
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.readline().rstrip("\r\n")
