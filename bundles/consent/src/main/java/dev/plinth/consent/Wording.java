package dev.plinth.consent;

import dev.plinth.api.consent.Action;

/** How actions are put to the player. */
final class Wording {
    private Wording() {}

    static String of(Action action) {
        return switch (action) {
            case OPEN_URL -> "open a link";
            case TELEPORT -> "teleport you";
            case CHANGE_REALM -> "take you to another realm";
            case CLIPBOARD -> "copy text to your clipboard";
            case WALLET -> "use your wallet";
            case SPAWN_PORTABLE -> "start a portable experience";
        };
    }
}
