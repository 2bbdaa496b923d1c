package dev.plinth.comms;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import decentraland.common.sdk.UserDataOuterClass.AvatarForUserData;
import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.comms.Profile;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A profile as catalysts and other clients write it. */
final class ProfileJson {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int MAX_NAME = 64;
    private static final int MAX_URN = 256;
    private static final int MAX_ITEMS = 64;
    private static final List<String> CHANNELS = List.of("r", "g", "b");

    private ProfileJson() {}

    static String write(Profile profile) {
        UserData user = profile.user();
        AvatarForUserData looks = user.getAvatar();
        ObjectNode root =
                JSON.createObjectNode()
                        .put("userId", profile.address())
                        .put("ethAddress", profile.address())
                        .put("name", user.getDisplayName())
                        .put("version", user.getVersion())
                        .put("hasClaimedName", false)
                        .put("hasConnectedWeb3", user.getHasConnectedWeb3());
        ObjectNode avatar = root.putObject("avatar").put("bodyShape", looks.getBodyShape());
        putColor(avatar, "skin", looks.getSkinColor());
        putColor(avatar, "hair", looks.getHairColor());
        putColor(avatar, "eyes", looks.getEyeColor());
        looks.getWearablesList().forEach(avatar.putArray("wearables")::add);
        profile.forceRender().forEach(avatar.putArray("forceRender")::add);
        var emotes = avatar.putArray("emotes");
        for (int slot = 0; slot < profile.emotes().size(); slot++) {
            emotes.addObject().put("slot", slot).put("urn", profile.emotes().get(slot));
        }
        return root.toString();
    }

    /**
     * Reads a profile, or a lambdas answer that holds one. What is missing or unfit gets its
     * default.
     *
     * @param address whose it must be; it is nobody's if it names another
     */
    static Optional<Profile> read(String address, String text) {
        JsonNode root;
        try {
            root = JSON.readTree(text);
        } catch (JacksonException _) {
            return Optional.empty();
        }
        boolean deployed = root.has("avatars");
        JsonNode profile = deployed ? root.path("avatars").path(0) : root;
        JsonNode avatar = profile.path("avatar");
        String claimed =
                text(profile.path("userId"), MAX_URN)
                        .or(() -> text(profile.path("ethAddress"), MAX_URN))
                        .orElse(address);
        if (!avatar.isObject() || !claimed.equalsIgnoreCase(address)) {
            return Optional.empty();
        }
        UserData.Builder user =
                Profile.unknown(address).user().toBuilder()
                        .setVersion(Math.max(0, profile.path("version").asInt()))
                        .setHasConnectedWeb3(profile.path("hasConnectedWeb3").asBoolean(deployed));
        text(profile.path("name"), MAX_NAME).ifPresent(user::setDisplayName);
        AvatarForUserData.Builder looks = user.getAvatarBuilder();
        text(avatar.path("bodyShape"), MAX_URN).ifPresent(looks::setBodyShape);
        color(avatar.path("skin")).ifPresent(looks::setSkinColor);
        color(avatar.path("hair")).ifPresent(looks::setHairColor);
        color(avatar.path("eyes")).ifPresent(looks::setEyeColor);
        looks.addAllWearables(urns(avatar.path("wearables").valueStream()));
        text(avatar.at("/snapshots/face256"), MAX_URN)
                .ifPresent(looks.getSnapshotsBuilder()::setFace256);
        text(avatar.at("/snapshots/body"), MAX_URN).ifPresent(looks.getSnapshotsBuilder()::setBody);
        List<String> emotes =
                urns(
                        avatar.path("emotes")
                                .valueStream()
                                .limit(MAX_ITEMS)
                                .sorted(
                                        Comparator.comparingInt(
                                                emote -> emote.path("slot").asInt()))
                                .map(emote -> emote.path("urn")));
        return Optional.of(
                new Profile(
                        user.build(),
                        emotes.isEmpty() && deployed ? Profile.USUAL_EMOTES : emotes,
                        urns(avatar.path("forceRender").valueStream())));
    }

    private static List<String> urns(Stream<JsonNode> items) {
        return items.limit(MAX_ITEMS).flatMap(item -> text(item, MAX_URN).stream()).toList();
    }

    private static Optional<String> text(JsonNode node, int limit) {
        return Optional.ofNullable(node.textValue())
                .filter(text -> !text.isBlank() && text.length() <= limit);
    }

    private static Optional<String> color(JsonNode part) {
        JsonNode color = part.path("color");
        var hex = new StringBuilder("#");
        for (String channel : CHANNELS) {
            hex.append(
                    HexFormat.of()
                            .toHexDigits(
                                    (byte)
                                            Math.round(
                                                    255
                                                            * Math.clamp(
                                                                    color.path(channel).asDouble(),
                                                                    0,
                                                                    1))));
        }
        return color.isObject() ? Optional.of(hex.toString()) : Optional.empty();
    }

    private static void putColor(ObjectNode avatar, String part, String hex) {
        if (hex.matches("#\\p{XDigit}{6}")) {
            ObjectNode color = avatar.putObject(part).putObject("color");
            byte[] values = HexFormat.of().parseHex(hex.substring(1));
            for (int i = 0; i < values.length; i++) {
                color.put(CHANNELS.get(i), Byte.toUnsignedInt(values[i]) / 255f);
            }
        }
    }
}
