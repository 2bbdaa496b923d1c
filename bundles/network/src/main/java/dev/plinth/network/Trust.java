package dev.plinth.network;

/** Who chose the addresses that a client connects to. */
enum Trust {
    USER,
    /** A scene under development on this machine. */
    PREVIEW,
    /** A scene from elsewhere. */
    REMOTE,
    /** A realm from elsewhere. The engine makes its requests, and so bounds their number itself. */
    REALM;

    boolean isScene() {
        return this == PREVIEW || this == REMOTE;
    }

    boolean isRemote() {
        return this == REMOTE || this == REALM;
    }
}
