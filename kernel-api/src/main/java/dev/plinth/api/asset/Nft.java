package dev.plinth.api.asset;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Texture;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A token on a blockchain. Its parts hold nothing that means something in a URL. Immutable. */
public record Nft(String chain, String contract, String token) {
    private static final String SERVICE = "nft.service";
    private static final String DEFAULT_SERVICE = "https://opensea.decentraland.org";
    private static final Pattern URN =
            Pattern.compile(
                    "(?i)urn:decentraland:([\\w-]{1,64}):[\\w-]{1,64}:(\\w{1,128}):(\\w{1,128})");

    /** Reads {@code urn:decentraland:CHAIN:STANDARD:CONTRACT:TOKEN}. */
    public static Optional<Nft> parse(String urn) {
        Matcher parts = URN.matcher(urn.strip());
        return parts.matches()
                ? Optional.of(
                        new Nft(
                                parts.group(1).toLowerCase(Locale.ROOT),
                                parts.group(2),
                                parts.group(3)))
                : Optional.empty();
    }

    /** Its picture, from the service that the setting {@code nft.service} names. Frame thread. */
    public Texture picture(Assets assets, Settings settings) {
        String service = settings.text(SERVICE).orElse(DEFAULT_SERVICE).replaceFirst("/$", "");
        String url =
                "%s/api/v2/chain/%s/contract/%s/nfts/%s".formatted(service, chain, contract, token);
        return new Texture(
                assets.linkedImage(url, "/nft/image_url"),
                Texture.Wrap.CLAMP,
                Texture.Filter.TRILINEAR);
    }
}
