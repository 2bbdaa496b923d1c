package dev.plinth.inspector;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import com.google.protobuf.ByteString;
import java.io.UncheckedIOException;
import java.util.HexFormat;

/** The body of a response, and its media type. */
record Reply(String type, ByteString body) {
    static Reply json(Object value) {
        try {
            return new Reply(
                    "application/json",
                    ByteString.copyFrom(Writer.MAPPER.writeValueAsBytes(value)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Apart, so that Jackson loads only when something is asked. */
    private static final class Writer {
        static final ObjectMapper MAPPER =
                new ObjectMapper()
                        .registerModule(
                                new SimpleModule()
                                        .addSerializer(
                                                ByteString.class,
                                                new StdDelegatingSerializer(new ToHex())));
    }

    private static final class ToHex extends StdConverter<ByteString, String> {
        @Override
        public String convert(ByteString bytes) {
            return HexFormat.of().formatHex(bytes.toByteArray());
        }
    }
}
