export const id = 891;
export const ids = [891];
export const modules = {

/***/ 90272:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isSame)
/* harmony export */ });
function isSame(process, known) {
    if (process?.pid !== known.pid)
        return false;
    return process.birth === undefined || known.birth === undefined || process.birth === known.birth;
}


/***/ })

};
