package dev.plinth.api.consent;

/** Something that reaches beyond the scene that asks for it. */
public enum Action {
    OPEN_URL("consent.url"),
    TELEPORT("consent.teleport"),
    CHANGE_REALM("consent.realm"),
    CLIPBOARD("consent.clipboard"),
    WALLET("consent.wallet"),
    SPAWN_PORTABLE("consent.portable");

    private final String setting;

    Action(String setting) {
        this.setting = setting;
    }

    /** The key whose value is {@code allow}, {@code deny} or, by default, {@code ask}. */
    public String setting() {
        return setting;
    }
}
