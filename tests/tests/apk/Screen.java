import static org.robolectric.Shadows.shadowOf;

import android.graphics.*;
import android.os.*;
import android.view.*;
import android.view.accessibility.*;
import java.io.*;
import java.time.Duration;
import java.util.*;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** A finger and a screen reader. R8 has renamed Compose, so they know only Android's own API. */
class Screen {
    record Node(String words, Rect place) {}

    final Canvas nowhere = new Canvas(Bitmap.createBitmap(1, 1, Bitmap.Config.ARGB_8888));

    /** From the activity's up to the topmost dialog or menu. */
    List<View> windows() {
        var type = ReflectionHelpers.loadClass(getClass().getClassLoader(), "android.view.WindowManagerGlobal");
        Object manager = ReflectionHelpers.callStaticMethod(type, "getInstance");
        return new ArrayList<>(ReflectionHelpers.<List<View>>getField(manager, "mViews"));
    }

    /** Drawing is most of the cost, so a long wait is drawn only a few times. */
    void pass(int ms) {
        int frames = Math.clamp(ms / 16, 1, 5);
        for (int frame = 0; frame < frames; frame++) {
            shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(ms / frames));
            windows().stream().filter(View::isDirty).forEach(window -> window.draw(nowhere));
        }
    }

    /** Whole texts come before parts, and the tab bar before what is above it. */
    Rect find(String text) {
        List<Node> nodes = new ArrayList<>();
        collect(windows().getLast(), nodes);
        var best =
            Comparator.comparing((Node node) -> !node.words.equals(text)).thenComparing(node -> - node.place.top);
        var found = nodes.stream().filter(node -> node.words.contains(text)).min(best);
        if (found.isEmpty())
            throw new AssertionError("no " + text + " in " + nodes.stream().map(Node::words).toList());
        return found.get().place;
    }

    void collect(View view, List<Node> nodes) {
        if (view.getAccessibilityNodeProvider() != null) {
            collect(view.getAccessibilityNodeProvider(), View.NO_ID, nodes);
        } else if (view instanceof ViewGroup group) {
            for (int index = 0; index < group.getChildCount(); index++) collect(group.getChildAt(index), nodes);
        }
    }

    void collect(AccessibilityNodeProvider provider, int id, List<Node> nodes) {
        AccessibilityNodeInfo info = provider.createAccessibilityNodeInfo(id);
        if (info == null)
            return;
        Rect place = new Rect();
        info.getBoundsInScreen(place);
        for (CharSequence words : Arrays.asList(info.getText(), info.getContentDescription())) {
            if (words != null)
                nodes.add(new Node(words.toString(), place));
        }
        for (int index = 0; index < info.getChildCount(); index++) {
            // A hidden method. The child's id is the upper half.
            long child =
                ReflectionHelpers.callInstanceMethod(info, "getChildId", ClassParameter.from(int.class, index));
            collect(provider, (int) (child >> 32), nodes);
        }
    }

    void touch(int action, Rect from, Rect to, float fraction) {
        MotionEvent.PointerProperties[] fingers = {new MotionEvent.PointerProperties()};
        MotionEvent.PointerCoords[] places = {new MotionEvent.PointerCoords()};
        fingers[0].toolType = MotionEvent.TOOL_TYPE_FINGER;
        places[0].x = from.centerX() + (to.centerX() - from.centerX()) * fraction;
        places[0].y = from.centerY() + (to.centerY() - from.centerY()) * fraction;
        long now = SystemClock.uptimeMillis();
        int source = InputDevice.SOURCE_TOUCHSCREEN;
        var event = MotionEvent.obtain(now, now, action, 1, fingers, places, 0, 0, 1, 1, 0, 0, source, 0);
        windows().getLast().dispatchTouchEvent(event);
        pass(16);
    }

    void drag(String from, String to) {
        Rect start = find(from), end = find(to);
        touch(MotionEvent.ACTION_DOWN, start, end, 0);
        for (int step = 1; step <= 4; step++) touch(MotionEvent.ACTION_MOVE, start, end, step / 4f);
        touch(MotionEvent.ACTION_UP, start, end, 1);
        pass(64);
    }

    void tap(String text) {
        Rect place = find(text);
        touch(MotionEvent.ACTION_DOWN, place, place, 0);
        touch(MotionEvent.ACTION_UP, place, place, 0);
        pass(500);
    }

    void keepPicture(String name) throws IOException {
        View window = windows().getFirst();
        Bitmap picture = Bitmap.createBitmap(window.getWidth(), window.getHeight(), Bitmap.Config.ARGB_8888);
        window.draw(new Canvas(picture));
        try (var out = new FileOutputStream("pictures/" + Build.VERSION.SDK_INT + "-" + name + ".png")) {
            picture.compress(Bitmap.CompressFormat.PNG, 100, out);
        }
    }
}
