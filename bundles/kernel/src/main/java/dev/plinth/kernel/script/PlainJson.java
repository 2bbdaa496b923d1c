package dev.plinth.kernel.script;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plain data as it crosses to and from the prelude: JSON, with {@code {"$bytes": n}} standing for
 * the nth attachment.
 */
final class PlainJson {
    private static final String BYTES = "$bytes";
    // Scripts choose the keys, so none may stay in a table that all of them share.
    private static final JsonFactory JSON =
            JsonFactory.builder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build();

    private PlainJson() {}

    static @Nullable Object read(String json, List<ByteString> attachments) throws IOException {
        try (JsonParser parser = JSON.createParser(json)) {
            parser.nextToken();
            return value(parser, attachments);
        }
    }

    private static @Nullable Object value(JsonParser parser, List<ByteString> attachments)
            throws IOException {
        return switch (parser.currentToken()) {
            case START_ARRAY -> {
                var list = new ArrayList<@Nullable Object>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    list.add(value(parser, attachments));
                }
                yield list;
            }
            case START_OBJECT -> {
                var map = new LinkedHashMap<String, @Nullable Object>();
                for (String key = parser.nextFieldName();
                        key != null;
                        key = parser.nextFieldName()) {
                    parser.nextToken();
                    map.put(key, value(parser, attachments));
                }
                yield map.size() == 1
                                && map.get(BYTES) instanceof Integer index
                                && index >= 0
                                && index < attachments.size()
                        ? attachments.get(index)
                        : map;
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case null, default -> null;
        };
    }

    /**
     * Returns the JSON, and adds the bytes in it to the attachments.
     *
     * @throws IllegalArgumentException for what is neither plain data nor a protobuf message
     */
    static String write(@Nullable Object value, List<ByteString> attachments) {
        var text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            write(value, json, attachments);
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
        return text.toString();
    }

    private static void write(
            @Nullable Object value, JsonGenerator json, List<ByteString> attachments)
            throws IOException {
        switch (value) {
            case null -> json.writeNull();
            case Boolean flag -> json.writeBoolean(flag);
            case String text -> json.writeString(text);
            case Integer number -> json.writeNumber(number);
            case Long number -> json.writeNumber(number);
            case Number number when Double.isFinite(number.doubleValue()) ->
                    json.writeNumber(number.doubleValue());
            case Number _ -> json.writeNull();
            case ByteString bytes -> {
                json.writeStartObject();
                json.writeNumberField(BYTES, attachments.size());
                json.writeEndObject();
                attachments.add(bytes);
            }
            case Collection<?> list -> {
                json.writeStartArray();
                for (Object element : list) {
                    write(element, json, attachments);
                }
                json.writeEndArray();
            }
            case Map<?, ?> map -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> member : map.entrySet()) {
                    json.writeFieldName(String.valueOf(member.getKey()));
                    write(member.getValue(), json, attachments);
                }
                json.writeEndObject();
            }
            case Message message -> write(ProtoData.toPlain(message), json, attachments);
            default ->
                    throw new IllegalArgumentException(
                            value.getClass().getName()
                                    + " is neither plain data nor a protobuf message");
        }
    }
}
