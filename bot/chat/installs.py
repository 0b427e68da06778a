"""The two ways of adding Dames: to a server, and to a person's account."""

import discord

from bot.chat.kit import permissions

PORTAL_OFF = (
    "User Install is off, so nobody can add Dames to their account. To allow it, tick it under "
    "Installation in Discord's developer portal, and restart."
)


def open_to_users(application: discord.AppInfo | None) -> bool:
    """Say whether the portal lets people add the app to their account.

    If Discord says nothing of either way, neither is taken to be off.
    """
    if not application or not application.guild_integration_config:
        return True
    return application.user_integration_config is not None


def account_link(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def report(application: discord.AppInfo) -> list[str]:
    scopes = ("bot", "applications.commands")
    invite = discord.utils.oauth_url(application.id, permissions=permissions.INVITE, scopes=scopes)
    links = [f"Invite link: {invite}", f"Account link: {account_link(application.id)}"]
    return links if open_to_users(application) else [*links, PORTAL_OFF]
