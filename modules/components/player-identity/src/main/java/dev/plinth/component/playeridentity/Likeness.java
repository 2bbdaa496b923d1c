package dev.plinth.component.playeridentity;

import decentraland.common.Colors.Color3;
import decentraland.common.sdk.UserDataOuterClass.AvatarForUserData;
import decentraland.common.sdk.UserDataOuterClass.UserData;
import decentraland.sdk.components.AvatarBase.PBAvatarBase;
import decentraland.sdk.components.AvatarEmoteCommand.PBAvatarEmoteCommand;
import decentraland.sdk.components.AvatarEquippedData.PBAvatarEquippedData;
import decentraland.sdk.components.PlayerIdentityData.PBPlayerIdentityData;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.SceneWorld;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One player's name, looks and emotes, on one entity of one scene. */
final class Likeness {
    static final ComponentType<PBPlayerIdentityData> IDENTITY =
            ComponentType.of(PBPlayerIdentityData.getDefaultInstance());
    static final ComponentType<PBAvatarBase> BASE =
            ComponentType.of(PBAvatarBase.getDefaultInstance());
    static final ComponentType<PBAvatarEquippedData> EQUIPPED =
            ComponentType.of(PBAvatarEquippedData.getDefaultInstance());
    static final ComponentType<PBAvatarEmoteCommand> EMOTES =
            ComponentType.of(PBAvatarEmoteCommand.getDefaultInstance());

    private final SceneWorld world;
    private final int entity;
    private final Emoting emoting;
    private @Nullable Profile described;
    private int emotesSeen;

    /** Emotes up to now count as reported. */
    Likeness(SceneWorld world, int entity, Emoting emoting) {
        this.world = world;
        this.entity = entity;
        this.emoting = emoting;
        emotesSeen = emoting.count();
    }

    void describe(Profile profile) {
        if (profile.equals(described)) {
            return;
        }
        described = profile;
        UserData user = profile.user();
        AvatarForUserData looks = user.getAvatar();
        world.put(
                IDENTITY,
                entity,
                PBPlayerIdentityData.newBuilder()
                        .setAddress(profile.address())
                        .setIsGuest(!user.getHasConnectedWeb3())
                        .build());
        world.put(
                BASE,
                entity,
                PBAvatarBase.newBuilder()
                        .setName(user.getDisplayName())
                        .setBodyShapeUrn(looks.getBodyShape())
                        .setSkinColor(color(looks.getSkinColor()))
                        .setHairColor(color(looks.getHairColor()))
                        .setEyesColor(color(looks.getEyeColor()))
                        .build());
        world.put(
                EQUIPPED,
                entity,
                PBAvatarEquippedData.newBuilder()
                        .addAllWearableUrns(looks.getWearablesList())
                        .addAllEmoteUrns(profile.emotes())
                        .build());
    }

    void reportEmotes() {
        if (emoting.count() != emotesSeen) {
            emoting.since(emotesSeen).forEach(emote -> world.append(EMOTES, entity, emote));
            emotesSeen = emoting.count();
        }
    }

    private static Color3 color(String hex) {
        if (!hex.matches("#\\p{XDigit}{6}")) {
            return Color3.getDefaultInstance();
        }
        int rgb = HexFormat.fromHexDigits(hex, 1, hex.length());
        return Color3.newBuilder()
                .setR((rgb >> 16) / 255f)
                .setG((rgb >> 8 & 0xff) / 255f)
                .setB((rgb & 0xff) / 255f)
                .build();
    }
}
