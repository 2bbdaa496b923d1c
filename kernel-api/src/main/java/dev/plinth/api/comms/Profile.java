package dev.plinth.api.comms;

import decentraland.common.sdk.UserDataOuterClass.AvatarForUserData;
import decentraland.common.sdk.UserDataOuterClass.Snapshots;
import decentraland.common.sdk.UserDataOuterClass.UserData;
import java.util.List;
import java.util.stream.Stream;

/**
 * A player's name and looks. Only the address is vouched for; the rest is the player's own claim.
 * Immutable.
 *
 * @param user its {@code userId} is the address, in lower case, and its colours are {@code #rrggbb}
 * @param emotes the URNs of the emotes that the player has equipped
 * @param forceRender the categories of wearables that show even if another hides them
 */
public record Profile(UserData user, List<String> emotes, List<String> forceRender) {
    private static final int NAME_DIGITS = 4;

    /** What a player who has chosen none has on their wheel. */
    public static final List<String> USUAL_EMOTES =
            Stream.of(
                            "wave",
                            "clap",
                            "dance",
                            "raiseHand",
                            "fistpump",
                            "shrug",
                            "handsair",
                            "robot",
                            "dab")
                    .map(name -> "urn:decentraland:off-chain:base-emotes:" + name)
                    .toList();

    /** Copies the lists. */
    public Profile {
        emotes = List.copyOf(emotes);
        forceRender = List.copyOf(forceRender);
    }

    /** Makes a profile that forces nothing to show. */
    public Profile(UserData user, List<String> emotes) {
        this(user, emotes, List.of());
    }

    /** The profile of a player who has deployed none. */
    public static Profile of(UserData user) {
        return new Profile(user, USUAL_EMOTES);
    }

    /** Stands for a guest whose profile cannot be had. Its version is 0. */
    public static Profile unknown(String address) {
        var avatar =
                AvatarForUserData.newBuilder()
                        .setBodyShape("urn:decentraland:off-chain:base-avatars:BaseMale")
                        .setSkinColor("#cc9b76")
                        .setHairColor("#3c210b")
                        .setEyeColor("#3c210b")
                        .setSnapshots(Snapshots.getDefaultInstance());
        return new Profile(
                UserData.newBuilder()
                        .setDisplayName(
                                "Guest#" + address.substring(address.length() - NAME_DIGITS))
                        .setUserId(address)
                        .setPublicKey(address)
                        .setAvatar(avatar)
                        .build(),
                List.of());
    }

    /** The player's address, in lower case. */
    public String address() {
        return user.getUserId();
    }
}
