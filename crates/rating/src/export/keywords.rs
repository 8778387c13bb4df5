//! The words that a language keeps for itself, and for C++ the lower-case macros of common headers.

pub(super) const CPP: &str = "\
    alignas alignof and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue contract_assert decltype default delete do double dynamic_cast else enum
    explicit export extern false float for friend goto import inline int long module mutable
    namespace new noexcept not_eq nullptr operator or_eq private protected public register
    reinterpret_cast requires return short signed sizeof static static_assert static_cast std
    struct switch template this thread_local throw true try typedef typeid typename typeof union
    unsigned using virtual void volatile wchar_t while xor xor_eq cdecl complex d_fileno emit
    environ errno far foreach forever h_addr h_errno hyper i386 imaginary interface linux
    math_errhandling mips near noreturn pascal powerpc s6_addr sa_handler sa_sigaction
    sched_priority si_addr si_band si_fd si_int si_pid si_ptr si_status si_uid si_value signals
    slots small sparc st_atime st_ctime st_mtime stderr stdin stdout sun unix";

pub(super) const CSHARP: &str = "\
    abstract as await base bool break byte case catch char checked class const continue decimal
    default delegate do double else enum event explicit extern false finally fixed float for
    foreach goto implicit in int interface internal is lock long namespace new null object
    operator out override params private protected public readonly ref return sbyte sealed short
    sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked
    unsafe ushort using var virtual void volatile while";

pub(super) const JS: &str = "\
    arguments await break case catch class const continue debugger default delete do else enum
    eval export extends false finally for function implements import in instanceof interface let
    new null package private protected public return static super switch this throw true try
    typeof undefined var void while with yield";

pub(super) const PYTHON: &str = "\
    as assert async await break class continue def del elif else except finally float for from
    global import in is lambda math nonlocal pass raise return try while with yield";
