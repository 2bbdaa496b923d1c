package dev.plinth.wsroom;

import dev.plinth.api.comms.Comms;
import dev.plinth.api.text.Letters;

/**
 * RFC 5 knows only wallets, and the SDK's preview refuses any other name. A scene's server
 * therefore logs in with an address for which nobody has a key.
 */
final class Names {
    private static final String SERVER_ADDRESS = "0x" + "0".repeat(37) + "5e7";

    private Names() {}

    static String addressOf(String name) {
        return name.equals(Comms.SERVER) ? SERVER_ADDRESS : name;
    }

    /** In lower case. */
    static String nameOf(String address) {
        return address.equalsIgnoreCase(SERVER_ADDRESS) ? Comms.SERVER : Letters.lower(address);
    }
}
