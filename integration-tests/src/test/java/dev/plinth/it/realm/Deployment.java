package dev.plinth.it.realm;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.scene.Parcel;
import dev.plinth.it.Scenes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A scene as its author uploads it. Unless given another script, it logs "TITLE runs". */
public final class Deployment {
    public static final String MAIN = "bin/index.js";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String BASE32 = "abcdefghijklmnopqrstuvwxyz234567";

    private final ObjectNode metadata = JSON.createObjectNode();
    private final Map<String, String> hashes = new LinkedHashMap<>();
    private final Map<String, ByteString> contents = new HashMap<>();
    private List<Parcel> parcels;

    public Deployment(String title, int x, int y) {
        metadata.put("runtimeVersion", "7").put("main", MAIN);
        metadata.putObject("display").put("title", title);
        parcels(new Parcel(x, y));
        onStart("console.log('%s runs')".formatted(title));
    }

    /** The first is the base. */
    public Deployment parcels(Parcel... all) {
        parcels = List.of(all);
        var list = metadata.putObject("scene").put("base", all[0].toString()).putArray("parcels");
        parcels.forEach(parcel -> list.add(parcel.toString()));
        return this;
    }

    /** Sets a field of scene.json, to JSON that is written with single quotes. */
    public Deployment with(String field, String json) {
        try {
            metadata.set(field, JSON.readTree(json.replace('\'', '"')));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** A script without the SDK, which runs this code in an async function and then ticks. */
    public Deployment onStart(String code) {
        return file(
                MAIN,
                """
                const { crdtSendToRenderer } = require('~system/EngineApi')
                const read = async (fileName) => (await require('~system/Runtime').readFile({ fileName })).content
                let onReply = () => {}
                module.exports.onStart = async () => { %s }
                module.exports.onUpdate = async () => onReply(await crdtSendToRenderer({ data: new Uint8Array() }))
                """
                        .formatted(code));
    }

    /** The script of one of the test scenes, as the real SDK builds it. */
    public Deployment built(String name) {
        try {
            return file(MAIN, Files.readString(Scenes.built(name).resolve(MAIN)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Deployment file(String path, String text) {
        return file(path, ByteString.copyFromUtf8(text));
    }

    public Deployment file(String path, ByteString content) {
        return file(path, cidOf(content), content);
    }

    public Deployment file(String path, String hash, ByteString content) {
        hashes.put(path, hash);
        contents.put(hash, content);
        return this;
    }

    public String hashOf(String path) {
        return hashes.get(path);
    }

    public String id() {
        return cidOf(stored());
    }

    List<Parcel> parcels() {
        return parcels;
    }

    /** Every file by its hash, and the entity by its id. */
    Map<String, ByteString> contents() {
        var all = new HashMap<>(contents);
        all.put(id(), stored());
        return all;
    }

    /** As a content server lists it. */
    ObjectNode active() {
        return entity().put("id", id());
    }

    private ByteString stored() {
        return ByteString.copyFromUtf8(entity().toString());
    }

    private ObjectNode entity() {
        ObjectNode entity = JSON.createObjectNode().put("version", "v3").put("type", "scene");
        var content = entity.putArray("content");
        hashes.forEach((path, hash) -> content.addObject().put("file", path).put("hash", hash));
        entity.set("pointers", metadata.at("/scene/parcels"));
        return entity.set("metadata", metadata);
    }

    /** A raw CID of version 1: four bytes of prefix and the SHA-256, in base 32. */
    public static String cidOf(ByteString content) {
        var bytes = ByteString.fromHex("01551220").concat(ByteString.copyFrom(sha256(content)));
        return ("0" + new BigInteger(1, bytes.toByteArray()).shiftLeft(2).toString(32))
                .chars()
                .mapToObj(digit -> String.valueOf(BASE32.charAt(Character.digit(digit, 32))))
                .collect(Collectors.joining("", "b", ""));
    }

    static byte[] sha256(ByteString content) {
        try {
            MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
            content.asReadOnlyByteBufferList().forEach(sha256::update);
            return sha256.digest();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
