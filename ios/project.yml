# `cargo xtask ios` turns this into Hanoi.xcodeproj.
name: Hanoi
options:
  deploymentTarget:
    iOS: "17.0"
  developmentLanguage: en
settings:
  base:
    SWIFT_VERSION: "6.0"
    MARKETING_VERSION: ${HANOI_VERSION}
    CURRENT_PROJECT_VERSION: ${HANOI_BUILD}
    DEVELOPMENT_TEAM: ${HANOI_APPLE_TEAM}
packages:
  HanoiKit:
    path: ./
targets:
  Hanoi:
    type: application
    platform: iOS
    sources: [App, Resources]
    dependencies:
      - package: HanoiKit
      - framework: Generated/HanoiRust.xcframework
        embed: false
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: app.hanoi.tower
        TARGETED_DEVICE_FAMILY: "1,2"
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        # On iOS 26 SwiftUI sometimes calls a view's closures on its render thread, where Swift 6's
        # run-time check would end the app. The checks at compile time stay on. The report is
        # FB24158327: https://github.com/feedback-assistant/reports/issues/839
        OTHER_SWIFT_FLAGS: -disable-dynamic-actor-isolation
    scheme:
      testTargets: [HanoiUITests]
    info:
      path: Generated/Info.plist
      properties:
        CFBundleDisplayName: Hanoi
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        CFBundleLocalizations: [en, de, es, fr, pl, pt-BR, pt-PT]
        CFBundleURLTypes:
          - CFBundleURLName: app.hanoi.tower
            CFBundleTypeRole: Viewer
            CFBundleURLSchemes: [hanoi]
        LSApplicationCategoryType: public.app-category.puzzle-games
        ITSAppUsesNonExemptEncryption: false
        CADisableMinimumFrameDurationOnPhone: true
        NSFaceIDUsageDescription: Face ID protects assessment results.
        # Without this, "Save Image" in the share sheet would end the app.
        NSPhotoLibraryAddUsageDescription: The picture of the board is saved to your photos.
        UIApplicationSupportsIndirectInputEvents: true
        UILaunchScreen:
          UIColorName: Paper
        UIApplicationSceneManifest:
          UIApplicationSupportsMultipleScenes: false
          UISceneConfigurations:
            UIWindowSceneSessionRoleApplication:
              - UISceneConfigurationName: Default
                UISceneDelegateClassName: $(PRODUCT_MODULE_NAME).SceneDelegate
        # Split View needs all four.
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
  HanoiUITests:
    type: bundle.ui-testing
    platform: iOS
    sources: [UITests]
    dependencies:
      - target: Hanoi
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: app.hanoi.tower.uitests
        GENERATE_INFOPLIST_FILE: true
