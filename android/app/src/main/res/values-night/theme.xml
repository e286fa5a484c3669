<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#181113</color>

    <!-- A phone that forces dark themes inverts any app whose theme says that it is light. -->
    <style name="Theme.System" parent="android:Theme.Material.NoActionBar" />
</resources>
