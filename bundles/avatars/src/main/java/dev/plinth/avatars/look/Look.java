package dev.plinth.avatars.look;

import decentraland.common.sdk.UserDataOuterClass.AvatarForUserData;
import decentraland.sdk.components.AvatarShape.PBAvatarShape;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.render.Color;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** All that decides how an avatar is drawn. */
public record Look(String name, Attire attire, Colors colors) {
    public static final String BASE = "urn:decentraland:off-chain:base-avatars:";
    public static final String MALE = BASE + "basemale";
    public static final String FEMALE = BASE + "basefemale";

    private static final int MAX_WEARABLES = 32;
    private static final int MAX_NAME = 64;
    private static final int OWN_SHIRT = 0xf0772b;
    private static final List<Integer> SHIRTS =
            List.of(0x3f7fe0, 0x1fa89a, 0x8a5cd6, 0xe04f7f, 0xe8b92e, 0x55a846, 0xd6453d, 0x48b4e0);

    /**
     * What is to be worn.
     *
     * @param body a pointer, as are the wearables
     * @param clothed whether empty slots get clothes and hair, besides a face
     * @param bodiless whether only the wearables show
     */
    public record Attire(
            String body,
            List<String> wearables,
            Set<String> forceRender,
            boolean clothed,
            boolean bodiless) {}

    public static Look of(Profile profile, boolean local) {
        AvatarForUserData looks = profile.user().getAvatar();
        return new Look(
                oneLine(profile.user().getDisplayName()),
                new Attire(
                        Urns.pointer(looks.getBodyShape()),
                        pointers(looks.getWearablesList()),
                        Set.copyOf(profile.forceRender()),
                        false,
                        false),
                new Colors(
                        hex(looks.getSkinColor()),
                        hex(looks.getHairColor()),
                        hex(looks.getEyeColor()),
                        local ? Colors.rgb(OWN_SHIRT) : shirt(profile.address())));
    }

    /** With the protocol's defaults. */
    public static Look of(PBAvatarShape shape) {
        Color tan = Color.ofSrgb(0.6f, 0.462f, 0.356f, 1);
        return new Look(
                shape.hasName() ? oneLine(shape.getName()) : "NPC",
                new Attire(
                        shape.getBodyShape().isBlank()
                                ? FEMALE
                                : Urns.pointer(shape.getBodyShape()),
                        pointers(shape.getWearablesList()),
                        Set.of(),
                        !shape.getShowOnlyWearables(),
                        shape.getShowOnlyWearables()),
                new Colors(
                        shape.hasSkinColor() ? Colors.of(shape.getSkinColor()) : tan,
                        shape.hasHairColor()
                                ? Colors.of(shape.getHairColor())
                                : Color.ofSrgb(0.283f, 0.142f, 0, 1),
                        shape.hasEyeColor() ? Colors.of(shape.getEyeColor()) : tan,
                        shirt(shape.getId())));
    }

    /** Untrusted text, as a tag can show it. */
    public static String oneLine(String text) {
        return text.codePoints()
                .limit(MAX_NAME)
                .map(
                        point ->
                                Character.isISOControl(point) || point == 0x2028 || point == 0x2029
                                        ? ' '
                                        : point)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private static List<String> pointers(List<String> urns) {
        return urns.stream()
                .limit(MAX_WEARABLES)
                .map(Urns::pointer)
                .filter(pointer -> !pointer.isEmpty())
                .distinct()
                .toList();
    }

    private static Color shirt(String id) {
        return Colors.rgb(SHIRTS.get(Math.floorMod(id.hashCode(), SHIRTS.size())));
    }

    private static Color hex(String text) {
        return text.matches("#\\p{XDigit}{6}")
                ? Colors.rgb(HexFormat.fromHexDigits(text, 1, text.length()))
                : Color.BLACK;
    }
}
