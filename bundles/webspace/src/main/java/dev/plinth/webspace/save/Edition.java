package dev.plinth.webspace.save;

import com.google.protobuf.ByteString;
import dev.plinth.webspace.document.ParsedPage;
import dev.plinth.webspace.document.WorldDocument;
import java.io.IOException;
import java.net.URI;

/**
 * What a document's file held at one time.
 *
 * @param digest names it to other players
 */
record Edition(ByteString bytes, String digest, ParsedPage page, WorldDocument document) {
    static Edition of(byte[] bytes, URI location) throws IOException {
        ParsedPage page = ParsedPage.parse(bytes);
        WorldDocument document = WorldDocument.of(page, location);
        return new Edition(ByteString.copyFrom(bytes), document.digest(), page, document);
    }
}
