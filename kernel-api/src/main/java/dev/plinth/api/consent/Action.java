package dev.plinth.api.consent;

/** Something that reaches beyond the scene that asks for it. */
public enum Action {
    /** Opening a page in the player's browser. */
    OPEN_URL("consent.url", "open a link"),
    /** Taking the player to another parcel. */
    TELEPORT("consent.teleport", "teleport you"),
    /** Taking the player to another realm. */
    CHANGE_REALM("consent.realm", "take you to another realm"),
    /** Writing to the clipboard. */
    CLIPBOARD("consent.clipboard", "copy text to your clipboard"),
    /** Asking the player's wallet to sign or to send. */
    WALLET("consent.wallet", "use your wallet"),
    /** Starting a portable experience. */
    SPAWN_PORTABLE("consent.portable", "start a portable experience");

    private final String setting;
    private final String wording;

    Action(String setting, String wording) {
        this.wording = wording;
        this.setting = setting;
    }

    /** The key whose value is {@code allow}, {@code deny} or, by default, {@code ask}. */
    public String setting() {
        return setting;
    }

    /** How it is put to the player, after "wants to". */
    public String wording() {
        return wording;
    }
}
