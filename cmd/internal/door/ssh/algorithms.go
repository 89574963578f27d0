package ssh

import gossh "golang.org/x/crypto/ssh"

// algorithms are x/crypto's defaults, but without SHA-1 unless old clients are to be let in.
func algorithms(oldClients bool) gossh.Config {
	config := gossh.Config{
		KeyExchanges: []string{
			gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519,
			gossh.KeyExchangeECDHP256, gossh.KeyExchangeECDHP384, gossh.KeyExchangeECDHP521, gossh.KeyExchangeDH14SHA256,
		},
		MACs: []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512},
	}
	if oldClients {
		config.KeyExchanges = append(config.KeyExchanges, gossh.InsecureKeyExchangeDH14SHA1)
		config.MACs = append(config.MACs, gossh.HMACSHA1, gossh.InsecureHMACSHA196)
	}
	return config
}

// signatures lists those that a host key of some type may make.
func signatures(keyType string, oldClients bool) []string {
	if keyType != gossh.KeyAlgoRSA {
		return []string{keyType}
	}
	allowed := []string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoRSASHA256}
	if oldClients {
		allowed = append(allowed, gossh.KeyAlgoRSA)
	}
	return allowed
}

// signingWith holds a key to some kinds of signature.
func signingWith(key gossh.Signer, allowed []string) gossh.Signer {
	choosy, ok := key.(gossh.AlgorithmSigner)
	if !ok {
		return key // it has only one kind
	}
	limited, err := gossh.NewSignerWithAlgorithms(choosy, allowed)
	if err != nil {
		return key
	}
	return limited
}
