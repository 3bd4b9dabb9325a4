// A browser that is too old for the other scripts gets the page as if it had none.
document.documentElement.setAttribute("at" in [] && "HTMLDialogElement" in window ? "data-scripted" : "data-hx-ignore", "");
