package dev.plinth.identity;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.text.Letters;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the headers of a signed fetch (ADR-44).
 *
 * <p>Some verifiers lower-case the metadata before they check the signature, and others take it as
 * it is sent. Writing its capitals as JSON escapes makes those the same text, so both accept it.
 */
final class SignedHeaders {
    private final ObjectMapper links = new ObjectMapper(ascii().build());
    private final ObjectMapper caseless =
            new ObjectMapper(ascii().characterEscapes(new Capitals()).build());

    Map<String, String> of(
            Account account, String method, String path, Map<String, ?> metadata, Instant now)
            throws IOException {
        String timestamp = Long.toString(now.toEpochMilli());
        String metadataText = caseless.writeValueAsString(metadata);
        String payload = Letters.lower(String.join(":", method, path, timestamp, metadataText));

        var headers = new LinkedHashMap<String, String>();
        for (AuthLink link : account.sign(payload, now)) {
            var fields =
                    links.createObjectNode()
                            .put("type", link.type())
                            .put("payload", link.payload())
                            .put("signature", link.signature());
            headers.put(
                    "x-identity-auth-chain-" + headers.size(), links.writeValueAsString(fields));
        }
        headers.put("x-identity-timestamp", timestamp);
        headers.put("x-identity-metadata", metadataText);
        return headers;
    }

    private static JsonFactoryBuilder ascii() {
        return ((JsonFactoryBuilder) JsonFactory.builder())
                .highestNonEscapedChar('~')
                .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE);
    }

    private static final class Capitals extends CharacterEscapes {
        private static final long serialVersionUID = 1L;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            Arrays.fill(codes, 'A', 'Z' + 1, ESCAPE_STANDARD);
            codes[0x7f] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
