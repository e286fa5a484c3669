<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="http://schemas.android.com/tools">
    <!-- What shows for an instant, before the core's palette takes over. -->
    <color name="paper">#FAF2E3</color>

    <style name="Theme.System" parent="android:Theme.Material.Light.NoActionBar" />

    <style name="Theme.Hanoi" parent="Theme.System">
        <item name="android:forceDarkAllowed" tools:targetApi="29">false</item>
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
