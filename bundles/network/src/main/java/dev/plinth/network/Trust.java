package dev.plinth.network;

/** Who chose the addresses that a client connects to. */
enum Trust {
    USER,
    /** A scene under development on this machine. */
    PREVIEW,
    /** A scene from elsewhere. */
    REMOTE
}
