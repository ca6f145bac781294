/* Stands in for UIAutomationCore.dll, and plays the part of a screen reader inside the program.
 * It shows what Qt's Windows plug-in sends, not what NVDA, JAWS or Narrator would make of it.
 *
 * It talks to record.py through files in the folder that UIA_FOLDER names:
 *   events     gets one line of JSON for each event
 *   listening  exists while a reader is meant to be running
 *   request    holds "tree", "point X Y", "invoke NAME" or "focus NAME"; it is deleted once read
 *   reply      gets one line of JSON for each element that the request found */
#define COBJMACROS
#define INITGUID
#include <windows.h>
#include <uiautomationcore.h>
#include <stdio.h>

#define API __declspec(dllexport) __stdcall
enum { ROOT_OBJECT = -25, ATTACH = 1, REQUEST = 2, ATTACH_DELAY_MS = 300 };
enum { CONTROL_TYPE = 30003, NAME = 30005, HAS_FOCUS = 30008, FOCUSABLE = 30009, ENABLED = 30010,
       OFFSCREEN = 30022, FULL_DESCRIPTION = 30159 };
enum { FOCUS_CHANGED = 20005, INVOKE_PATTERN = 10000, SELECTION_ITEM_PATTERN = 10010 };

DEFINE_GUID(IID_Invoker, 0x54fcb24b, 0xe18e, 0x47a2, 0xb4, 0xd3, 0xec, 0xcb, 0xe7, 0x75, 0x99, 0xa2);
typedef struct Invoker { struct { void *unknown[3]; HRESULT (*Invoke)(struct Invoker *); } *methods; } Invoker;
DEFINE_GUID(IID_Selectable, 0x2acad808, 0xb2d4, 0x452d, 0xa4, 0x07, 0x91, 0xff, 0x1a, 0xd1, 0x67, 0xb2);
typedef struct Selectable { struct { void *others[6]; HRESULT (*IsSelected)(struct Selectable *, BOOL *); } *methods; } Selectable;
typedef IRawElementProviderFragment Element;

static wchar_t events_path[MAX_PATH], listening_path[MAX_PATH], request_path[MAX_PATH];
static wchar_t reply_path[MAX_PATH], draft_path[MAX_PATH], request[4096];

static void *as(void *object, const IID *interface_id) {
    void *result = NULL;
    if (object) IUnknown_QueryInterface((IUnknown *)object, interface_id, &result);
    return result;
}

static void release(void *object) {
    if (object) IUnknown_Release((IUnknown *)object);
}

static VARIANT property(void *element, int id) {
    VARIANT value = {0};
    IRawElementProviderSimple *simple = as(element, &IID_IRawElementProviderSimple);
    if (simple) IRawElementProviderSimple_GetPropertyValue(simple, id, &value);
    release(simple);
    return value;
}

static int flag(void *element, int id) {
    VARIANT value = property(element, id);
    return value.vt == VT_BOOL && value.boolVal;
}

static void *pattern_of(void *element, int id, const IID *interface_id) {
    IUnknown *pattern = NULL;
    IRawElementProviderSimple *simple = as(element, &IID_IRawElementProviderSimple);
    if (simple) IRawElementProviderSimple_GetPatternProvider(simple, id, &pattern);
    void *result = as(pattern, interface_id);
    release(pattern);
    release(simple);
    return result;
}

static Invoker *invoker(void *element) {
    return pattern_of(element, INVOKE_PATTERN, &IID_Invoker);
}

/* Whether it could be selected and is not, which NVDA speaks. */
static int is_unselected(void *element) {
    BOOL selected = TRUE;
    Selectable *item = pattern_of(element, SELECTION_ITEM_PATTERN, &IID_Selectable);
    if (item) item->methods->IsSelected(item, &selected);
    release(item);
    return !selected;
}

static void write_text(FILE *file, const char *key, const wchar_t *text) {
    fprintf(file, "\"%s\": \"", key);
    for (; text && *text; text++) fprintf(file, "\\u%04x", *text);
    fputs("\", ", file);
}

static void write_property(FILE *file, const char *key, void *element, int id) {
    VARIANT value = property(element, id);
    write_text(file, key, value.vt == VT_BSTR ? value.bstrVal : NULL);
    VariantClear(&value);
}

static void write_identity(FILE *file, void *element) {
    fputs("{", file);
    write_property(file, "name", element, NAME);
    write_property(file, "description", element, FULL_DESCRIPTION);
    fprintf(file, "\"type\": %ld, ", property(element, CONTROL_TYPE).lVal);
}

static void record(const char *kind, int detail, void *element, const wchar_t *message) {
    FILE *file = _wfopen(events_path, L"ab");
    if (!file) return;
    write_identity(file, element);
    write_text(file, "message", message);
    fprintf(file, "\"kind\": \"%s\", \"detail\": %d, \"ms\": %lu}\n", kind, detail, GetTickCount());
    fclose(file);
}

static void write_element(FILE *file, Element *element, int depth) {
    struct UiaRect box = {0};
    Invoker *action = invoker(element);
    IRawElementProviderFragment_get_BoundingRectangle(element, &box);
    write_identity(file, element);
    fprintf(file, "\"rect\": [%d, %d, %d, %d], \"depth\": %d, \"invoke\": %d, ", (int)box.left,
            (int)box.top, (int)box.width, (int)box.height, depth, action != NULL);
    fprintf(file, "\"unselected\": %d, ", is_unselected(element));
    fprintf(file, "\"focused\": %d, \"focusable\": %d, \"enabled\": %d, \"offscreen\": %d}\n",
            flag(element, HAS_FOCUS), flag(element, FOCUSABLE), flag(element, ENABLED),
            flag(element, OFFSCREEN));
    release(action);
}

static int is_named(Element *element, const wchar_t *name) {
    VARIANT value = property(element, NAME);
    int same = value.vt == VT_BSTR && value.bstrVal && !wcscmp(value.bstrVal, name);
    VariantClear(&value);
    return same;
}

/* With a name, returns the first element that has it. Without one, writes every element. */
static Element *walk(Element *element, int depth, const wchar_t *name, FILE *file) {
    Element *child = NULL, *next, *found = NULL;
    if (!name) write_element(file, element, depth);
    else if (is_named(element, name)) return as(element, &IID_IRawElementProviderFragment);
    IRawElementProviderFragment_Navigate(element, NavigateDirection_FirstChild, &child);
    for (; child; child = next) {
        next = NULL;
        found = walk(child, depth + 1, name, file);
        if (!found) IRawElementProviderFragment_Navigate(child, NavigateDirection_NextSibling, &next);
        release(child);
    }
    return found;
}

static void answer(IRawElementProviderFragmentRoot *root) {
    Element *top = as(root, &IID_IRawElementProviderFragment), *found = NULL;
    const wchar_t *space = wcschr(request, L' ');
    int x, y, invoke = !wcsncmp(request, L"invoke ", 7), focus = !wcsncmp(request, L"focus ", 6);
    FILE *file = _wfopen(draft_path, L"wb");
    if (swscanf(request, L"point %d %d", &x, &y) == 2)
        IRawElementProviderFragmentRoot_ElementProviderFromPoint(root, x, y, &found);
    else
        found = walk(top, 0, space ? space + 1 : NULL, file);
    if (found) write_element(file, found, 0);
    fclose(file);
    /* The reply goes first, because an action may open a dialog and not return for long. */
    MoveFileExW(draft_path, reply_path, MOVEFILE_REPLACE_EXISTING);
    Invoker *action = invoke ? invoker(found) : NULL;
    if (action) action->methods->Invoke(action);
    if (found && focus) IRawElementProviderFragment_SetFocus(found);
    release(action);
    release(found);
    release(top);
}

LRESULT API UiaReturnRawElementProvider(HWND window, WPARAM wish, LPARAM id, IRawElementProviderSimple *provider) {
    IRawElementProviderFragmentRoot *root = as(provider, &IID_IRawElementProviderFragmentRoot);
    if (root && wish == ATTACH) {
        Element *focus = NULL;
        record("window", 0, provider, NULL);
        IRawElementProviderFragmentRoot_GetFocus(root, &focus);
        if (focus) record("found focus", 0, focus, NULL);
        release(focus);
    } else if (root && wish == REQUEST) {
        answer(root);
    }
    release(root);
    return 0;
}

HRESULT API UiaRaiseAutomationEvent(IRawElementProviderSimple *provider, int id) {
    record(id == FOCUS_CHANGED ? "focus" : "event", id, provider, NULL);
    return S_OK;
}

HRESULT API UiaRaiseAutomationPropertyChangedEvent(IRawElementProviderSimple *provider, int id, VARIANT old, VARIANT now) {
    record("property", id, provider, now.vt == VT_BSTR ? now.bstrVal : NULL);
    return S_OK;
}

HRESULT API UiaRaiseNotificationEvent(IRawElementProviderSimple *provider, int kind, int processing, BSTR message, BSTR activity) {
    record("notification", processing, provider, message);
    return S_OK;
}

HRESULT API UiaHostProviderFromHwnd(HWND window, IRawElementProviderSimple **provider) {
    *provider = NULL;
    return S_OK;
}

BOOL API UiaClientsAreListening(void) {
    return GetFileAttributesW(listening_path) != INVALID_FILE_ATTRIBUTES;
}

static int take_request(void) {
    FILE *file = _wfopen(request_path, L"rb");
    if (!file) return 0;
    request[fread(request, sizeof *request, ARRAYSIZE(request) - 1, file)] = 0;
    fclose(file);
    return DeleteFileW(request_path);
}

/* Like a reader, it first asks about a window a moment after that comes to the front. */
static DWORD WINAPI watch(void *unused) {
    for (HWND known = NULL;; Sleep(20)) {
        DWORD owner = 0;
        HWND front = GetForegroundWindow();
        GetWindowThreadProcessId(front, &owner);
        if (owner != GetCurrentProcessId()) continue;
        if (front != known && UiaClientsAreListening()) {
            if (!known) Sleep(ATTACH_DELAY_MS);
            SendNotifyMessageW(known = front, WM_GETOBJECT, ATTACH, ROOT_OBJECT);
        }
        if (take_request()) SendNotifyMessageW(front, WM_GETOBJECT, REQUEST, ROOT_OBJECT);
    }
    return 0;
}

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *unused) {
    const wchar_t *folder = _wgetenv(L"UIA_FOLDER");
    if (reason == DLL_PROCESS_ATTACH && folder) {
        _snwprintf(events_path, MAX_PATH - 1, L"%ls\\events", folder);
        _snwprintf(listening_path, MAX_PATH - 1, L"%ls\\listening", folder);
        _snwprintf(request_path, MAX_PATH - 1, L"%ls\\request", folder);
        _snwprintf(reply_path, MAX_PATH - 1, L"%ls\\reply", folder);
        _snwprintf(draft_path, MAX_PATH - 1, L"%ls\\draft", folder);
        CreateThread(NULL, 0, watch, NULL, 0, NULL);
    }
    return TRUE;
}
