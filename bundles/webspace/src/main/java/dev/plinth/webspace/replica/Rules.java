package dev.plinth.webspace.replica;

import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.ElementIds;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Html;
import dev.plinth.webspace.document.InlineStyle;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.document.WorldSettings.Role;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/**
 * Who may write what. A member's edits end up in a page that browsers open, so they are held to
 * what the editor makes: no script, no handler, no address on the receiver's own network.
 */
public final class Rules {
    private static final int MAX_NAME = 1024;
    private static final int MAX_VALUE = 256 << 10;
    private static final Set<String> ATTRIBUTES =
            Set.of(
                    "draggable",
                    "contenteditable",
                    "loading",
                    "controls",
                    "preload",
                    "autoplay",
                    "loop",
                    "muted",
                    "currenttime",
                    "data-stack-axis",
                    "alt",
                    "title",
                    "class");
    private static final Set<String> ADDRESSES = Set.of("src", "href", "data-audio-src");
    private static final Set<String> PROPERTIES =
            Set.of(
                    "transform",
                    "color",
                    "background-color",
                    "font-family",
                    "width",
                    "height",
                    "overflow-y",
                    "-webkit-text-stroke",
                    "-webkit-text-stroke-color",
                    "text-align",
                    "list-style-type",
                    "font-weight",
                    "font-style",
                    "text-decoration");
    private static final Set<String> TEXT_TAGS =
            Set.of(
                    "p",
                    "br",
                    "h1",
                    "h2",
                    "h3",
                    "h4",
                    "h5",
                    "h6",
                    "ol",
                    "ul",
                    "li",
                    "pre",
                    "code",
                    "blockquote",
                    "span",
                    "a",
                    "b",
                    "strong",
                    "i",
                    "em",
                    "u",
                    "s",
                    "strike",
                    "del");
    private static final Pattern CSS_FUNCTION =
            Pattern.compile(
                    "(?i)(?:(?:translate|rotate|scale)3d|rgba?|hsla?)\\([\\w\\s%.,/+-]*+\\)");

    /** Any other would have a browser embed a page, and run its scripts. */
    private static final Pattern MEDIA_TYPE =
            Pattern.compile("(?i)application/pdf|(model|video|audio)/[\\w.-]+");

    private static final Pattern CSS_WORDS = Pattern.compile("[\\w\\s#%.,+-]*+");
    private static final Pattern TAG = Pattern.compile("</?([a-z][a-z0-9]*+)[^<>]*+>");

    private final Replica replica;
    private final Predicate<URI> isLocal;

    /** {@code isLocal} says whether a URL is on this machine or its network. */
    public Rules(Replica replica, Predicate<URI> isLocal) {
        this.replica = replica;
        this.isLocal = isLocal;
    }

    /** Whether a player may add, change and delete objects. */
    public boolean mayChangeObjects(boolean owner) {
        Role role = replica.live().settings().changeRole();
        return role == Role.MEMBER || (role == Role.OWNER && owner);
    }

    /** An owner may write anything, since an edit of the file itself travels as theirs. */
    public boolean allow(Edit edit, boolean owner) {
        String item = edit.item();
        String value = edit.value();
        boolean object = ElementIds.isValid(item);
        if (object
                && edit.field().equals(Fields.TAG)
                && value != null
                && !WorldDocument.isObjectTag(value)) {
            return false;
        }
        if (owner) {
            return true;
        }
        if (!mayChangeObjects(false)
                || item.length() + edit.field().length() > MAX_NAME
                || (value != null && value.length() > MAX_VALUE)) {
            return false;
        }
        if (item.startsWith(Items.TEXT)) {
            return value == null || value.isEmpty() || isLetter(value);
        }
        if (item.startsWith(Items.VOXELS)) {
            return Items.isCarvable(item.substring(Items.VOXELS.length()))
                    && Items.cell(edit.field()).isPresent();
        }
        return object
                && (value == null
                        || value.equals(replica.stored(item, edit.field()))
                        || isField(edit.field(), value));
    }

    private boolean isField(String field, String value) {
        if (field.startsWith(Fields.STYLE)) {
            return isProperty(field.substring(Fields.STYLE.length()), value);
        }
        if (field.startsWith(Fields.ATTRIBUTE)) {
            String name = field.substring(Fields.ATTRIBUTE.length());
            return ATTRIBUTES.contains(name)
                    || (name.equals("type") && MEDIA_TYPE.matcher(value).matches())
                    || (ADDRESSES.contains(name) && isAddress(value, name.equals("href")));
        }
        return field.equals(Fields.TAG) || (field.equals(Fields.HTML) && isText(value));
    }

    private static boolean isProperty(String name, String value) {
        return PROPERTIES.contains(name)
                && CSS_WORDS.matcher(CSS_FUNCTION.matcher(value).replaceAll("")).matches();
    }

    /** A link is followed only at a click, so it may lead anywhere on the web. */
    private boolean isAddress(String value, boolean link) {
        try {
            URI address = new URI(value.strip().replace(" ", "%20"));
            if (!address.isAbsolute()) {
                return !value.strip().startsWith("/");
            }
            return address.getScheme().matches("(?i)https?")
                    && address.getHost() != null
                    && (link || !isLocal.test(address));
        } catch (URISyntaxException _) {
            return false;
        }
    }

    private boolean isLetter(String value) {
        int letter = value.codePointAt(0);
        String style = SharedText.styleIn(value);
        return (letter == '\n' || !Character.isISOControl(letter))
                && Character.getType(letter) != Character.SURROGATE
                && style.length() <= MAX_NAME
                && isText(style);
    }

    private boolean isText(String html) {
        // An end tag that closes nothing here would close the element that it is written into.
        boolean plainTags =
                TAG.matcher(html).results().allMatch(tag -> TEXT_TAGS.contains(tag.group(1)))
                        && !TAG.matcher(html).replaceAll(" ").contains("<");
        if (!plainTags) {
            return false;
        }
        Element body = Jsoup.parseBodyFragment(html).body();
        return Html.inner(body).equals(html)
                && body.stream()
                        .flatMap(element -> element.attributes().asList().stream())
                        .allMatch(this::isInText);
    }

    private boolean isInText(Attribute attribute) {
        String value = attribute.getValue();
        return switch (attribute.getKey()) {
            case "dir", "class" -> true;
            case "href" -> isAddress(value, true);
            case "style" ->
                    !value.matches("(?s).*[\\\\*'\"].*")
                            && new InlineStyle(value)
                                    .properties().entrySet().stream()
                                            .allMatch(
                                                    each ->
                                                            isProperty(
                                                                    each.getKey(),
                                                                    each.getValue()));
            default -> false;
        };
    }
}
