"""What can be done to an account. `by` is who does it, or None for the command line."""

import unicodedata

from sqlalchemy import select
from sqlalchemy.orm import Session
from werkzeug.security import check_password_hash, generate_password_hash

from factdesk.errors import FactdeskError, InvalidInputError
from factdesk.store.log import record
from factdesk.store.users import (
    Credential,
    Purpose,
    Role,
    User,
    find_credential,
    issue,
    revoke_all,
    revoke_secret,
    tokens_of,
)

INVITATION_PATH = "/account/join"
LONGEST_NAME = 80
SHORTEST_PASSWORD = 10
FEWEST_DIFFERENT_CHARACTERS = 5


class LastAdminError(FactdeskError):
    code = "last_admin"


class InvitationGoneError(FactdeskError):
    code = "invitation_gone"

    def __init__(self) -> None:
        super().__init__("This link has been used or has expired. Ask an admin for a new one.")


def fold_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_user(session: Session, name: str) -> User | None:
    return session.scalar(select(User).filter_by(folded_name=fold_name(name)))


def named_user(session: Session, name: str) -> User:
    if user := find_user(session, name):
        return user
    raise InvalidInputError(f"There is no user called {name}.")


def all_users(session: Session) -> list[User]:
    return list(session.scalars(select(User).order_by(User.active.desc(), User.folded_name)))


def add_user(session: Session, name: str, role: Role, *, by: User | None) -> User:
    """The user can sign in once a password is set, or an invitation taken up."""
    name = _clean_name(name)
    if find_user(session, name):
        raise InvalidInputError(f"There is a user called {name} already.")
    user = User(name=name, folded_name=fold_name(name), role=role)
    session.add(user)
    session.flush()
    record(session, by, f"added the {role}", name)
    return user


def invite(session: Session, user: User, *, by: User | None) -> str:
    """The secret of a link at which the user chooses a password. It replaces earlier links."""
    _require_active(user)
    revoke_all(session, user, Purpose.INVITATION)
    record(session, by, "made a password link for", user.name)
    return issue(session, Purpose.INVITATION, user)


def invite_first_admin(session: Session) -> str | None:
    """Like `invite`, while there is no admin to do it."""
    revoke_all(session, None, Purpose.INVITATION)
    return None if _admins(session) else issue(session, Purpose.INVITATION, None)


def invitation_link(site: str, secret: str) -> str:
    return f"{site.rstrip('/')}{INVITATION_PATH}/{secret}"


def open_invitation(session: Session, secret: str) -> Credential:
    invitation = find_credential(session, Purpose.INVITATION, secret)
    if invitation is None or (invitation.user is None and _admins(session)):
        raise InvitationGoneError
    return invitation


def accept_invitation(session: Session, secret: str, *, name: str, password: str) -> User:
    """Only the first admin chooses a `name`."""
    user = open_invitation(session, secret).user
    if not revoke_secret(session, secret):
        raise InvitationGoneError
    user = user or add_user(session, name, Role.ADMIN, by=None)
    set_password(session, user, password, by=user)
    return user


def set_password(session: Session, user: User, password: str, *, by: User | None) -> None:
    """Whoever knew the old password is signed out."""
    if len(password) < SHORTEST_PASSWORD:
        raise InvalidInputError(f"A password needs at least {SHORTEST_PASSWORD} characters.")
    if len(set(password)) < FEWEST_DIFFERENT_CHARACTERS or fold_name(password) == user.folded_name:
        raise InvalidInputError("That password is too easy to guess.")
    user.password_hash = generate_password_hash(_as_typed(password))
    revoke_all(session, user, Purpose.SIGN_IN, Purpose.INVITATION)
    record(session, by, "set the password of", user.name)


def authenticate(session: Session, name: str, password: str) -> User | None:
    user = find_user(session, name)
    if not (user and user.active and user.password_hash):
        # Take as long as a real check, so that the delay does not tell which names exist.
        generate_password_hash(password)
        return None
    return user if check_password_hash(user.password_hash, _as_typed(password)) else None


def set_role(session: Session, user: User, role: Role, *, by: User | None) -> None:
    if role is not Role.ADMIN:
        _keep_an_admin(session, without=user)
    user.role = role
    record(session, by, f"gave the {role} role to", user.name)


def deactivate(session: Session, user: User, *, by: User | None) -> None:
    """End the user's sign-ins, tokens and invitation, for good. Their labels stay."""
    _keep_an_admin(session, without=user)
    user.active = False
    revoke_all(session, user, *Purpose)
    record(session, by, "deactivated", user.name)


def reactivate(session: Session, user: User, *, by: User | None) -> None:
    user.active = True
    record(session, by, "reactivated", user.name)


def create_token(session: Session, user: User, name: str, *, by: User | None) -> str:
    _require_active(user)
    name = _clean_name(name)
    if any(token.name == name for token in tokens_of(session, user)):
        raise InvalidInputError(f"{user.name} has a token called {name} already.")
    record(session, by, "made the token", f"{name} ({user.name})")
    return issue(session, Purpose.TOKEN, user, name=name)


def revoke_token(session: Session, user: User, name: str, *, by: User | None) -> None:
    token = next((token for token in tokens_of(session, user) if token.name == name), None)
    if token is None:
        raise InvalidInputError(f"{user.name} has no token called {name}.")
    session.delete(token)
    record(session, by, "revoked the token", f"{name} ({user.name})")


def _admins(session: Session) -> list[int]:
    """Those who can sign in. The lock keeps two admins from removing each other at once."""
    query = select(User.id).filter_by(role=Role.ADMIN, active=True).order_by(User.id)
    return list(session.scalars(query.where(User.password_hash.is_not(None)).with_for_update()))


def _keep_an_admin(session: Session, *, without: User) -> None:
    if _admins(session) == [without.id]:
        raise LastAdminError(f"{without.name} is the only admin. Make another admin first.")


def _require_active(user: User) -> None:
    if not user.active:
        raise InvalidInputError(f"{user.name} is deactivated.")


def _clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise InvalidInputError(f"A name needs 1 to {LONGEST_NAME} visible characters.")
    return name


def _as_typed(password: str) -> str:
    """Keyboards differ in whether an accent is a character of its own."""
    return unicodedata.normalize("NFKC", password)
