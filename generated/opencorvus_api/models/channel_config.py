from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelConfig(Model):
    _wire: ClassVar = {
        "clickclack": "clickclack",
        "dingtalk": "dingtalk",
        "discord": "discord",
        "feishu": "feishu",
        "googlechat": "googlechat",
        "imessage": "imessage",
        "irc": "irc",
        "line": "line",
        "matrix": "matrix",
        "mattermost": "mattermost",
        "msteams": "msteams",
        "nextcloud_talk": "nextcloud-talk",
        "nostr": "nostr",
        "qqbot": "qqbot",
        "raft": "raft",
        "reef": "reef",
        "signal": "signal",
        "slack": "slack",
        "sms": "sms",
        "synology_chat": "synology-chat",
        "telegram": "telegram",
        "tlon": "tlon",
        "twitch": "twitch",
        "wecom": "wecom",
        "whatsapp": "whatsapp",
        "zalo": "zalo",
        "zalouser": "zalouser",
    }

    clickclack: _models.ClickClackChannelConfig | None = None
    dingtalk: _models.DingTalkChannelConfig | None = None
    discord: _models.DiscordChannelConfig | None = None
    feishu: _models.FeishuChannelConfig | None = None
    googlechat: _models.GoogleChatChannelConfig | None = None
    imessage: _models.IMessageChannelConfig | None = None
    irc: _models.IRCChannelConfig | None = None
    line: _models.LineChannelConfig | None = None
    matrix: _models.MatrixChannelConfig | None = None
    mattermost: _models.MattermostChannelConfig | None = None
    msteams: _models.MSTeamsChannelConfig | None = None
    nextcloud_talk: _models.NextcloudTalkChannelConfig | None = None
    nostr: _models.NostrChannelConfig | None = None
    qqbot: _models.QQBotChannelConfig | None = None
    raft: _models.RaftChannelConfig | None = None
    reef: _models.ReefChannelConfig | None = None
    signal: _models.SignalChannelConfig | None = None
    slack: _models.SlackChannelConfig | None = None
    sms: _models.SMSChannelConfig | None = None
    synology_chat: _models.SynologyChatChannelConfig | None = None
    telegram: _models.TelegramChannelConfig | None = None
    tlon: _models.TlonChannelConfig | None = None
    twitch: _models.TwitchChannelConfig | None = None
    wecom: _models.WeComChannelConfig | None = None
    whatsapp: _models.WhatsappChannelConfig | None = None
    zalo: _models.ZaloChannelConfig | None = None
    zalouser: _models.ZaloPersonalChannelConfig | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("clickclack")
        self.clickclack = None if value is None else _models.ClickClackChannelConfig.from_dict(value)
        value = data.get("dingtalk")
        self.dingtalk = None if value is None else _models.DingTalkChannelConfig.from_dict(value)
        value = data.get("discord")
        self.discord = None if value is None else _models.DiscordChannelConfig.from_dict(value)
        value = data.get("feishu")
        self.feishu = None if value is None else _models.FeishuChannelConfig.from_dict(value)
        value = data.get("googlechat")
        self.googlechat = None if value is None else _models.GoogleChatChannelConfig.from_dict(value)
        value = data.get("imessage")
        self.imessage = None if value is None else _models.IMessageChannelConfig.from_dict(value)
        value = data.get("irc")
        self.irc = None if value is None else _models.IRCChannelConfig.from_dict(value)
        value = data.get("line")
        self.line = None if value is None else _models.LineChannelConfig.from_dict(value)
        value = data.get("matrix")
        self.matrix = None if value is None else _models.MatrixChannelConfig.from_dict(value)
        value = data.get("mattermost")
        self.mattermost = None if value is None else _models.MattermostChannelConfig.from_dict(value)
        value = data.get("msteams")
        self.msteams = None if value is None else _models.MSTeamsChannelConfig.from_dict(value)
        value = data.get("nextcloud-talk")
        self.nextcloud_talk = None if value is None else _models.NextcloudTalkChannelConfig.from_dict(value)
        value = data.get("nostr")
        self.nostr = None if value is None else _models.NostrChannelConfig.from_dict(value)
        value = data.get("qqbot")
        self.qqbot = None if value is None else _models.QQBotChannelConfig.from_dict(value)
        value = data.get("raft")
        self.raft = None if value is None else _models.RaftChannelConfig.from_dict(value)
        value = data.get("reef")
        self.reef = None if value is None else _models.ReefChannelConfig.from_dict(value)
        value = data.get("signal")
        self.signal = None if value is None else _models.SignalChannelConfig.from_dict(value)
        value = data.get("slack")
        self.slack = None if value is None else _models.SlackChannelConfig.from_dict(value)
        value = data.get("sms")
        self.sms = None if value is None else _models.SMSChannelConfig.from_dict(value)
        value = data.get("synology-chat")
        self.synology_chat = None if value is None else _models.SynologyChatChannelConfig.from_dict(value)
        value = data.get("telegram")
        self.telegram = None if value is None else _models.TelegramChannelConfig.from_dict(value)
        value = data.get("tlon")
        self.tlon = None if value is None else _models.TlonChannelConfig.from_dict(value)
        value = data.get("twitch")
        self.twitch = None if value is None else _models.TwitchChannelConfig.from_dict(value)
        value = data.get("wecom")
        self.wecom = None if value is None else _models.WeComChannelConfig.from_dict(value)
        value = data.get("whatsapp")
        self.whatsapp = None if value is None else _models.WhatsappChannelConfig.from_dict(value)
        value = data.get("zalo")
        self.zalo = None if value is None else _models.ZaloChannelConfig.from_dict(value)
        value = data.get("zalouser")
        self.zalouser = None if value is None else _models.ZaloPersonalChannelConfig.from_dict(value)
        return self
