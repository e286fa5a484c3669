import Foundation
import QuickLook
import UIKit
import UniformTypeIdentifiers

/// The system's sheets for files. Each `async` call returns when its sheet has closed.
@MainActor
final class Sheets: NSObject, UIDocumentPickerDelegate, UIAdaptivePresentationControllerDelegate,
  QLPreviewControllerDataSource, QLPreviewControllerDelegate
{
  weak var window: UIWindow?
  private var sheet: CheckedContinuation<[URL], Never>?
  private var previewed: [URL] = []

  func save(_ files: [URL]) async -> Bool {
    await !pick(UIDocumentPickerViewController(forExporting: files, asCopy: true)).isEmpty
  }

  func open(several: Bool) async -> [URL] {
    let picker = UIDocumentPickerViewController(forOpeningContentTypes: [.data], asCopy: true)
    picker.allowsMultipleSelection = several
    return await pick(picker)
  }

  func share(_ files: [URL], text: String, confidential: Bool) async -> Bool {
    var items: [Any] = files
    if !text.isEmpty { items.append(text) }
    let share = UIActivityViewController(activityItems: items, applicationActivities: nil)
    // Any app can read the clipboard, and so can the user's other devices.
    share.excludedActivityTypes = confidential ? [.copyToPasteboard] : []
    share.completionWithItemsHandler = { [weak self, weak share] activity, completed, _, _ in
      // A cancelled activity may leave the sheet open for another choice.
      let open = activity != nil && share?.presentingViewController != nil
      if completed || !open { self?.finish(completed ? files : []) }
    }
    if let popover = share.popoverPresentationController, let window {
      popover.sourceView = window
      popover.sourceRect = CGRect(x: window.bounds.midX, y: window.bounds.midY, width: 0, height: 0)
      popover.permittedArrowDirections = []
    }
    return await !present(share).isEmpty
  }

  func print(_ pdf: URL) -> Bool {
    guard let window else { return false }
    let panel = UIPrintInteractionController.shared
    panel.printingItem = pdf
    // Apple has one way to show it on an iPhone, and another on an iPad.
    if window.windowScene?.traitCollection.userInterfaceIdiom != .pad {
      return panel.present(animated: true, completionHandler: nil)
    }
    let middle = CGRect(x: window.bounds.midX, y: window.bounds.midY, width: 0, height: 0)
    return panel.present(from: middle, in: window, animated: true, completionHandler: nil)
  }

  /// Quick Look, whose markup is written back to the files.
  func markUp(_ files: [URL]) async {
    let preview = QLPreviewController()
    previewed = files
    preview.dataSource = self
    preview.delegate = self
    _ = await present(preview)
  }

  func numberOfPreviewItems(in controller: QLPreviewController) -> Int { previewed.count }

  func previewController(_ controller: QLPreviewController, previewItemAt index: Int)
    -> any QLPreviewItem
  {
    NSURL(fileURLWithPath: previewed[index].path)
  }

  nonisolated func previewController(
    _ controller: QLPreviewController, editingModeFor previewItem: any QLPreviewItem
  ) -> QLPreviewItemEditingMode { .updateContents }

  nonisolated func previewControllerDidDismiss(_ controller: QLPreviewController) {
    Task { await finish([]) }
  }

  func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL])
  {
    finish(urls)
  }

  func documentPickerWasCancelled(_ controller: UIDocumentPickerViewController) { finish([]) }

  /// A picker that is swiped away does not always say that it was cancelled.
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {
    finish([])
  }

  private func pick(_ picker: UIDocumentPickerViewController) async -> [URL] {
    picker.delegate = self
    picker.presentationController?.delegate = self
    return await present(picker)
  }

  /// Shows a system sheet once any menu or alert has gone, and returns the files that it took.
  private func present(_ controller: UIViewController) async -> [URL] {
    guard let root = window?.rootViewController else { return [] }
    while root.presentedViewController != nil { try? await Task.sleep(for: .milliseconds(50)) }
    finish([])
    return await withCheckedContinuation { continuation in
      sheet = continuation
      root.present(controller, animated: true, completion: nil)
    }
  }

  private func finish(_ files: [URL]) {
    sheet?.resume(returning: files)
    sheet = nil
  }
}
