//! Asks each hall's `vet` about the entries and items that the subject has added to it.

use super::findings::{Findings, Kind};
use crate::script::Vm;

pub(super) fn search(vm: &Vm, findings: &mut Findings) {
    for hall in vm.catalog().halls() {
        for (place, why) in vm.objections(hall, &findings.subject.id) {
            findings.add_own(Kind::Misfit, place.as_ref(), why);
        }
    }
}
