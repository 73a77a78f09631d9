import pytest

from knowledge.releases import Releases, karmada_releases

RELEASES = Releases.of_document(
    {
        "releases": ["v1.8.0", "v1.9.0", "v1.9.1", "v1.10.0", "v1.10.1"],
        "crds": {},
        "tested_kubernetes": {"1.9": ["1.16", "1.29"]},
        "asset_url": "https://example.com/{tag}/{asset}",
        "assets": {"crds.tar.gz": [["v1.9.0", "v1.10.1"]], "chart-{tag}.tgz": [["v1.9.1", "v1.9.1"]]},
    }
)


@pytest.mark.parametrize(
    ("version", "tag"),
    [("1.10.0", "v1.10.0"), ("v1.10", "v1.10.0"), ("V1.9.0", "v1.9.0"), ("1.9.7", "v1.9.7"), ("v2.1.3", "v2.1.3")],
)
def test_asset_of_a_stable_version(version, tag):
    assert RELEASES.asset_url(version, "crds.tar.gz") == f"https://example.com/{tag}/crds.tar.gz"


@pytest.mark.parametrize("version", ["v0.0.0", "v0.0.0-master", "v1.10.0-12-gabc1234", "master", "", "v1.8.0"])
def test_no_asset_without_a_release_that_has_it(version):
    assert RELEASES.asset_url(version, "crds.tar.gz") is None


def test_asset_named_after_its_release():
    assert RELEASES.asset_url("1.9.1", "chart-{tag}.tgz") == "https://example.com/v1.9.1/chart-v1.9.1.tgz"
    assert RELEASES.asset_url("1.9.1", "chart-v1.9.1.tgz") == "https://example.com/v1.9.1/chart-v1.9.1.tgz"
    assert RELEASES.asset_url("2.0.0", "chart-{tag}.tgz") is None


def test_newest_patch_is_never_a_step_back():
    versions = ["1.9", "v1.9.0-3-gabc1234", "1.9.2", "1.1", "master"]
    assert [RELEASES.newest_patch(version) for version in versions] == ["v1.9.1", "v1.9.1", None, None, None]


def test_tested_kubernetes_is_known_by_minor():
    versions = ["v1.9.1", "1.10", "9.0"]
    assert [RELEASES.tested_kubernetes(version) for version in versions] == [("1.16", "1.29"), None, None]


def test_the_shipped_data_holds_karmadas_history():
    releases = karmada_releases()
    assert releases.first_release("WorkloadRebalancer") == "v1.10.0"
    assert releases.first_release("propagationpolicy") == "v0.3.0"
    assert releases.needed_crds("v1.10.0")["Remedy"] == "remedies.remedy.karmada.io"
    assert releases.first_release("Cluster") is None
    assert releases.tested_kubernetes("1.12") == ("1.23", "1.31")
    assert releases.asset_url(releases.newest, "crds.tar.gz").endswith(f"/download/{releases.newest}/crds.tar.gz")


def test_needed_crds_are_those_up_to_the_release():
    needed = karmada_releases().needed_crds
    assert needed("v1.14.0").keys() - needed("1.13.5").keys() == {"ClusterTaintPolicy"}
    assert needed("v1.14.0-alpha.1") == needed("v1.13.0") and needed("latest") == {}
    assert "Karmada" not in needed("v9.0.0")
    assert needed("v1.9.0")["Remedy"] == "remedies.remedy.karmada.io"
    assert needed("v1.9.0")["MultiClusterIngress"] == "multiclusteringresses.networking.karmada.io"
