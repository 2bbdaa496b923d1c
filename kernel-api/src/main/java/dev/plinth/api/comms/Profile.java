package dev.plinth.api.comms;

import decentraland.common.sdk.UserDataOuterClass.AvatarForUserData;
import decentraland.common.sdk.UserDataOuterClass.Snapshots;
import decentraland.common.sdk.UserDataOuterClass.UserData;
import java.util.List;

/**
 * A player's name and looks. Only the address is vouched for; the rest is the player's own claim.
 * Immutable.
 *
 * @param user its {@code userId} is the address, in lower case, and its colours are {@code #rrggbb}
 * @param emotes the URNs of the emotes that the player has equipped
 */
public record Profile(UserData user, List<String> emotes) {
    private static final int NAME_DIGITS = 4;

    /** Copies the list. */
    public Profile {
        emotes = List.copyOf(emotes);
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
