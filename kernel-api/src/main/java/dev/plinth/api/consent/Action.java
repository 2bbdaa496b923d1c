package dev.plinth.api.consent;

/** Something that reaches beyond the scene that asks for it. */
public enum Action {
    /** Opening a page in the player's browser. */
    OPEN_URL("consent.url"),
    /** Taking the player to another parcel. */
    TELEPORT("consent.teleport"),
    /** Taking the player to another realm. */
    CHANGE_REALM("consent.realm"),
    /** Writing to the clipboard. */
    CLIPBOARD("consent.clipboard"),
    /** Asking the player's wallet to sign or to send. */
    WALLET("consent.wallet"),
    /** Starting a portable experience. */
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
