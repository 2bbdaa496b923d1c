package dev.plinth.linkhandler;

import java.io.IOException;
import java.nio.file.Path;

/** Where a desktop keeps which program opens which links, for this user. */
interface Registry {
    String SCHEME = "decentraland";

    /** The opener is a program that takes the link as its one argument. */
    void register(Path opener) throws IOException;

    /** Does nothing if Plinth is not registered. */
    void unregister() throws IOException;

    boolean registered() throws IOException;
}
